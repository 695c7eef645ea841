set(CMAKE_AUTOMOC ON)

# Each layer links only layers listed before it.
add_subdirectory(forms)
add_subdirectory(charts)
add_subdirectory(diagram)
add_subdirectory(report)
add_subdirectory(pages)
add_subdirectory(window)
