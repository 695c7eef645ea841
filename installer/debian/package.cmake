set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME corehour)
set(CPACK_PACKAGE_CONTACT "Corehour maintainers <maintainers@users.noreply.corehour.example>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "capacity planning for HPC clusters")
set(CPACK_PACKAGE_DESCRIPTION
"Corehour helps the administrator of a computing cluster decide what to buy.
It reads Slurm's configuration and job history, replays the jobs on each
option, compares waits and whole-life cost, and writes a report as a PDF.

This package holds the desktop program, corehour, and corehour-cli, which
needs no display."
)
set(CPACK_STRIP_FILES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

# What is loaded at run time, and so is unknown to dpkg-shlibdeps.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS
    fonts-dejavu-core # without a font, a PDF has no text
    libqt6sql6-sqlite
    qt6-translations-l10n # standard dialogs in German
    tzdata
)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "hicolor-icon-theme, qt6-wayland")

include(CPack)
