find_package(LibArchive REQUIRED)

corehour_add_tests(CLI LIBRARIES corehour_window_driver LibArchive::LibArchive)
