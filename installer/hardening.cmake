# What Debian asks of a program that reads other people's files. Every build has it, so that the tests run what ships.
include(CheckLinkerFlag)
include(CheckPIESupported)

check_pie_supported()
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    add_compile_options(-fstack-protector-strong)
    if(NOT COREHOUR_SANITIZE)
        # Some compilers come with a level of their own.
        add_compile_options("$<$<NOT:$<CONFIG:Debug>>:-U_FORTIFY_SOURCE;-D_FORTIFY_SOURCE=2>")
    endif()
endif()

check_linker_flag(CXX LINKER:-z,relro,-z,now COREHOUR_LINKER_HAS_RELRO)
if(COREHOUR_LINKER_HAS_RELRO)
    add_link_options(LINKER:-z,relro,-z,now)
endif()
