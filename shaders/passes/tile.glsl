// Where in the picture a fragment of a tile lies, and when. Row 0 is the top of the picture.

#ifndef IN_PATCH_VERTEX
flat in vec4 v_origin_and_sample;
flat in vec4 v_pixel_and_moment;

// The middle of the fragment's pixel, counted from the picture's corner.
vec2 picture_pixel() { return gl_FragCoord.xy + v_origin_and_sample.xy; }
#endif

// One over the picture's size.
vec2 pixel_size() { return v_pixel_and_moment.xy; }

// How far from that middle this sample lies.
vec2 sample_offset() { return v_origin_and_sample.zw; }

// The pixel is found exactly before anything rounds, so a tile equals that part of the whole.
vec2 picture_uv() { return (picture_pixel() + v_origin_and_sample.zw) * pixel_size(); }

// The middles of the first and the last pixel that are being drawn.
uniform vec4 u_span;

// The least and the greatest picture_uv() of the whole draw.
vec4 picture_span() { return (u_span + v_origin_and_sample.zwzw) * pixel_size().xyxy; }

// The share of the loop that has passed.
float loop_phase() { return v_pixel_and_moment.z; }

// The time, which runs on past the end of the loop.
float clock_seconds() { return v_pixel_and_moment.w; }
