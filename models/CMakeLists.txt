# A layer may include only those before it. installer/check-layers.sh reads the order from here.
add_subdirectory(core)
add_subdirectory(scenario)
add_subdirectory(workload)
add_subdirectory(storage)
add_subdirectory(scheduler)
add_subdirectory(analysis)
add_subdirectory(formats)
add_subdirectory(project)
