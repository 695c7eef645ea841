set(CMAKE_AUTOMOC ON)

# A layer may include only those before it. installer/check-layers.sh reads the order from here.
add_subdirectory(document)
add_subdirectory(forms)
add_subdirectory(charts)
add_subdirectory(diagram)
add_subdirectory(report)
add_subdirectory(pages)
add_subdirectory(window)
