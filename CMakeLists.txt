cmake_minimum_required(VERSION 3.22)
project(ReviewLens VERSION 0.1.0 LANGUAGES C CXX)

option(BUILD_TESTING "Build the tests and benchmarks" ON)
option(REVIEWLENS_WINDOW "Build the window as well as the command line" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# Qt's `slots` keyword collides with a LibTorch member.
add_compile_definitions(QT_NO_KEYWORDS REVIEWLENS_VERSION="${PROJECT_VERSION}")

include(cmake/Tooling.cmake)
include(cmake/Dependencies.cmake)

add_subdirectory(engine)
if(REVIEWLENS_WINDOW)
  add_subdirectory(ui)
endif()
add_subdirectory(app)
add_subdirectory(packaging)
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
