#pragma once

#include <string>
#include <string_view>

/// Questions to the driver behind the current context.
namespace cellsmith::gl {

// What to do where there is no OpenGL 3.3, and how to have a window drawn by another GPU.
#if defined(_WIN32)
inline constexpr std::string_view no_opengl_advice =
    "no driver offers OpenGL 3.3 Core. Update your graphics driver, from the site of the GPU's maker: NVIDIA, AMD or "
    "Intel. With no GPU, as in a virtual machine, put the opengl32.dll of Mesa's software renderer beside "
    "cellsmith.exe, with the files that come with it";
inline constexpr std::string_view gpu_choice_advice =
    "To choose another, add cellsmith.com and cellsmith.exe in Windows' Settings > System > Display > Graphics";
#elif defined(__APPLE__)
inline constexpr std::string_view no_opengl_advice =
    "no driver offers OpenGL 3.3 Core. macOS has it built in, but only for a user who is logged in at the desktop, and "
    "a virtual machine may have none";
inline constexpr std::string_view gpu_choice_advice =
    "macOS takes the GPU of the main display, and on a MacBook with two the faster one";
#else
inline constexpr std::string_view no_opengl_advice =
    "no driver offers OpenGL 3.3 Core. Update your graphics driver, or install Mesa's software renderer, which needs "
    "no GPU (Debian and Ubuntu: sudo apt install libegl-mesa0 libglx-mesa0 libgl1-mesa-dri)";
inline constexpr std::string_view gpu_choice_advice =
    "To choose another, set DRI_PRIME=1, or for NVIDIA's driver __NV_PRIME_RENDER_OFFLOAD=1 and "
    "__GLX_VENDOR_LIBRARY_NAME=nvidia";
#endif

/// One of glGetString's. Empty if the context is lost.
std::string text(unsigned name);

std::string gpu_name();

/// Whether a GPU's name is that of a renderer which runs on the processor.
bool names_software(std::string_view name);
bool renders_in_software();
bool is_llvmpipe();

/// For one that the loader does not know of.
bool offers_extension(std::string_view name);

/// Throws Error if the context is lost.
int limit(unsigned name);

/// Throws Error if a call since the last check has failed, as when the GPU is out of memory, or if the context is
/// lost. With CELLSMITH_STRICT set, as it is for the tests, a failed call ends the process, so that nothing can pass
/// over the error.
void check_errors();

}  // namespace cellsmith::gl
