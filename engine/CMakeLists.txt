# One library per folder. A layer sees only the headers of the layers that it names, so an include against the
# direction of this list does not compile.
function(layer name)
  cmake_parse_arguments(ARG "" "" "USES;PRIVATE" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_library(rl_${name} STATIC ${sources})
  set(headers ${PROJECT_BINARY_DIR}/layers/${name})
  file(MAKE_DIRECTORY ${headers})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${name} ${headers}/${name} SYMBOLIC)
  target_include_directories(rl_${name} PUBLIC ${headers})
  list(TRANSFORM ARG_USES PREPEND rl_)
  target_link_libraries(rl_${name} PUBLIC ${ARG_USES} Qt6::Core PRIVATE ${ARG_PRIVATE})
  strict_warnings(rl_${name})
endfunction()

layer(core)
layer(text USES core PRIVATE ICU::uc hwy::hwy_contrib OpenMP::OpenMP_CXX)
layer(metrics USES core PRIVATE Boost::headers)
layer(kernels PRIVATE hwy::hwy OpenMP::OpenMP_CXX)
layer(data USES text PRIVATE LibArchive::LibArchive ICU::uc simdjson::simdjson external::csv)
layer(store USES data PRIVATE SQLiteCpp SQLite::SQLite3)
layer(nn USES core kernels PRIVATE torch external::dnnl)
layer(models USES data metrics nn PRIVATE torch external::linear external::svm OpenMP::OpenMP_CXX)
layer(evaluation USES models store PRIVATE OpenMP::OpenMP_CXX)
layer(insight USES evaluation PRIVATE OpenMP::OpenMP_CXX)
layer(training USES insight)
layer(jobs USES training PRIVATE Qt6::Network)
layer(reports USES insight)
layer(api USES jobs reports PRIVATE Qt6::Gui)

set(common_headers <QtCore> <functional> <numeric> <span> <stop_token> <unordered_map>)
target_precompile_headers(rl_models PRIVATE ${common_headers} <ATen/Functions.h> <ATen/TensorOperators.h>)
foreach(name evaluation insight reports)
  target_precompile_headers(rl_${name} PRIVATE ${common_headers})
endforeach()

# The kernels keep their accumulators in arrays, which vectors of run-time length (SVE, RVV) do not allow.
target_compile_definitions(rl_kernels PRIVATE "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")
target_compile_options(rl_kernels PRIVATE -O3 -fno-math-errno -ffp-contract=fast)
# at::parallel_for runs on one thread unless its caller is compiled with OpenMP.
target_link_libraries(rl_nn PRIVATE OpenMP::OpenMP_CXX)

qt_add_resources(rl_jobs public_datasets PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
                 FILES ${PROJECT_SOURCE_DIR}/resources/public-datasets.json)
file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(rl_api TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(rl_api translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
