// Linked into the sanitized program. Mesa's GLX driver keeps what it allocates in its own globals, and once it is
// unloaded all of that would pass for leaks, in code that has no name to suppress it by.
extern "C" int dlclose(void* /*library*/) { return 0; }
