float ripple(vec2 offset, float rings, float seconds) { return 0.5 + 0.5 * sin(rings * length(offset) - seconds); }
