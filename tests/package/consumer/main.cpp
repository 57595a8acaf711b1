#include <cellsmith/document/presets.hpp>
#include <cellsmith/gl/headless_context.hpp>
#include <cellsmith/render/renderer.hpp>

#include <iostream>

int main(int /*argc*/, char** argv) {
  const cellsmith::HeadlessContext context;
  cellsmith::Renderer renderer;
  const cellsmith::Document document = cellsmith::load_input(argv[1], renderer.catalog());
  for (const float value : renderer.render(document, cellsmith::Map::height).values) std::cout << value << '\n';
}
