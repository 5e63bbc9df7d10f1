file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(rl_ui STATIC ${sources})
set_target_properties(rl_ui PROPERTIES AUTOMOC ON)
target_include_directories(rl_ui PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(rl_ui PUBLIC rl_api Qt6::Widgets PRIVATE Qt6::Svg Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)
target_precompile_headers(rl_ui PRIVATE <QtWidgets> <functional> <span> <stop_token> <unordered_map>)
strict_warnings(rl_ui)
# Under the sanitisers, GCC 12 misreports the constructor of std::stop_source.
set_source_files_properties(shell/worker.cpp PROPERTIES COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)

set(icon_names arrow-counterclockwise bar-chart-line box-arrow-in-down check-circle-fill clipboard download
               exclamation-triangle eyeglasses file-earmark-arrow-up funnel graph-up info-circle pencil people
               pin-angle pin-angle-fill play-fill receipt search shield-check stop-fill table three-dots x-circle-fill x-lg
               chevron-down chevron-right chat-square-quote dash-lg hourglass-split mortarboard pause-fill plus-lg shuffle
               skip-end-fill stars trash grid-3x2-gap list-ul)
foreach(name IN LISTS icon_names)
  configure_file(${BOOTSTRAP_ICONS}/${name}.svg icons/${name}.svg COPYONLY)
  list(APPEND icons ${CMAKE_CURRENT_BINARY_DIR}/icons/${name}.svg)
endforeach()

# A style sheet cannot recolour an image, so the two that it uses get their colour here.
function(coloured_icon name colour)
  file(READ ${BOOTSTRAP_ICONS}/${name}.svg svg)
  string(REPLACE "fill=\"currentColor\"" "fill=\"${colour}\" stroke=\"${colour}\"" svg "${svg}")
  file(CONFIGURE OUTPUT icons/style-${name}.svg CONTENT "${svg}")
  set(icons ${icons} ${CMAKE_CURRENT_BINARY_DIR}/icons/style-${name}.svg PARENT_SCOPE)
endfunction()
coloured_icon(chevron-down "#858ca0")
coloured_icon(check-lg "#ffffff")

qt_add_resources(rl_ui icons PREFIX / BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${icons})
qt_add_resources(rl_ui look PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
                 FILES ${PROJECT_SOURCE_DIR}/resources/style.qss ${PROJECT_SOURCE_DIR}/resources/reviewlens.svg)

file(GLOB lessons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/lessons/*.md)
qt_add_resources(rl_ui lessons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${lessons})
file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/images/*.png)
qt_add_resources(rl_ui manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${PROJECT_SOURCE_DIR}/README.md ${manual})
