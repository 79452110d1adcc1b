find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

mazestack_library(mazestack_cli)
target_link_libraries(mazestack_cli PUBLIC mazestack_io
                      PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json mazestack_export mazestack_classes)
