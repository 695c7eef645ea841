# Each layer links only layers listed before it.
add_subdirectory(core)
add_subdirectory(scenario)
add_subdirectory(workload)
add_subdirectory(scheduler)
add_subdirectory(analysis)
add_subdirectory(formats)
add_subdirectory(project)
