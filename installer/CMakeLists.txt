# What is installed beside the programs, and the Debian package.
include(GNUInstallDirs)

set(manual ${CMAKE_INSTALL_DATAROOTDIR}/doc/corehour)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md ${PROJECT_SOURCE_DIR}/LICENSE
    debian/copyright DESTINATION ${manual}
)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${manual} FILES_MATCHING PATTERN *.md PATTERN *.png)
install(PROGRAMS ${PROJECT_SOURCE_DIR}/resources/corehour-gather.sh DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/corehour)

if(NOT UNIX OR APPLE)
    return()
endif()

install(FILES desktop/corehour.desktop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications)
install(FILES desktop/corehour.xml DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/mime/packages)
install(FILES desktop/org.example.corehour.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/metainfo)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/corehour.svg
    DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps
)

find_program(GZIP_PROGRAM gzip REQUIRED)

# Compressed without a time stamp, so that equal source gives an equal file.
function(corehour_install_compressed file destination)
    cmake_path(GET file FILENAME name)
    add_custom_command(OUTPUT ${name}.gz COMMAND ${GZIP_PROGRAM} -9nc ${file} > ${name}.gz DEPENDS ${file} VERBATIM)
    target_sources(documents PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz DESTINATION ${destination})
endfunction()

add_custom_target(documents ALL)
add_custom_command(OUTPUT corehour-cli.1 COMMAND corehour-cli man > corehour-cli.1 DEPENDS corehour-cli VERBATIM)
configure_file(corehour.1.in corehour.1 @ONLY)
corehour_install_compressed(${CMAKE_CURRENT_BINARY_DIR}/corehour.1 ${CMAKE_INSTALL_MANDIR}/man1)
corehour_install_compressed(${CMAKE_CURRENT_BINARY_DIR}/corehour-cli.1 ${CMAKE_INSTALL_MANDIR}/man1)
corehour_install_compressed(${CMAKE_CURRENT_SOURCE_DIR}/debian/changelog ${manual})

include(debian/package.cmake)
