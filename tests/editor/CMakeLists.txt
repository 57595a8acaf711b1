cellsmith_add_tests(editor *.cpp)
cellsmith_add_tests(window window/*.cpp)
# The longest, so it starts first and the rest run beside it.
set_tests_properties(window PROPERTIES COST 2)
target_link_libraries(editor_tests PRIVATE cellsmith_editor)
