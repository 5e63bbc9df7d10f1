file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(reviewlens-cli ${cli_sources})
target_link_libraries(reviewlens-cli PRIVATE rl_api CLI11::CLI11)
strict_warnings(reviewlens-cli)
install(TARGETS reviewlens-cli)

if(REVIEWLENS_WINDOW)
  add_executable(reviewlens window.cpp)
  target_link_libraries(reviewlens PRIVATE rl_ui)
  strict_warnings(reviewlens)
  # The window trains through the command line.
  add_dependencies(reviewlens reviewlens-cli)
  install(TARGETS reviewlens)
endif()
