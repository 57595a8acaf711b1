// The textures of src/render/baked_material.hpp.

uniform sampler2D u_color;     // With the occlusion.
uniform sampler2D u_normal;    // With the roughness.
uniform sampler2D u_emission;  // With the metallic.
uniform sampler2D u_opacity;
uniform sampler2D u_marks;
