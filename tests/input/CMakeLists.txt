find_package(LibArchive REQUIRED)

corehour_add_tests(CLI SOURCES archives.cpp LIBRARIES corehour::project LibArchive::LibArchive)
