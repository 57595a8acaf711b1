cellsmith_add_tests(editor *.cpp)
cellsmith_add_tests(window window/*.cpp)
target_link_libraries(editor_tests PRIVATE cellsmith_editor)
