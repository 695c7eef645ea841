# What is installed, and the Debian package.
