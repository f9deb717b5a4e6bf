# Installs the library, its headers, and what find_package(overtrick) needs.
include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/overtrick)
install(TARGETS overtrick EXPORT overtrick-targets ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR})
install(EXPORT overtrick-targets NAMESPACE overtrick:: DESTINATION ${package_dir})
install(DIRECTORY cpp/ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/overtrick
        FILES_MATCHING PATTERN "*.hpp" REGEX "/cpp/(bindings|dds|tools|wasm|search/kernel|search/paths)$" EXCLUDE)

# A program written against one release works with every later one.
write_basic_package_version_file(overtrick-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/overtrick-config.cmake ${PROJECT_BINARY_DIR}/overtrick-config-version.cmake
        DESTINATION ${package_dir})
