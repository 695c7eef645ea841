// Preloaded into a program, this counts the steps by which it changes the files in $FAULT_FOLDER. At step $FAULT_STEP
// it kills the program, or fills the disk for good, as $FAULT_KIND says.

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <string>

#include <dlfcn.h>
#include <sys/stat.h>
#include <unistd.h>

namespace {

/// Every sync, rename, truncation and removal is a step, but only some of a run of writes.
constexpr int writesPerStep = 24;

struct Counts {
    std::atomic<int> steps;
    std::atomic<int> writesInRun;
};

Counts &counts()
{
    static Counts all;
    return all;
}

std::string_view setting(const char *name)
{
    const char *value = std::getenv(name);
    return value ? value : "";
}

std::string pathOf(int file)
{
    std::array<char, 4096> path{};
    return readlink(("/proc/self/fd/" + std::to_string(file)).c_str(), path.data(), path.size() - 1) > 0 ? path.data()
                                                                                                         : "";
}

/// Whether the fault has come.
bool step(std::string_view path, bool isWrite = false)
{
    if (!path.starts_with(setting("FAULT_FOLDER")))
        return false;
    if (!isWrite)
        counts().writesInRun = 0;
    if (!isWrite || counts().writesInRun++ % writesPerStep == 0)
        ++counts().steps;
    const bool hasCome = counts().steps >= std::stoi(std::string(setting("FAULT_STEP")));
    if (hasCome && setting("FAULT_KIND") == "kill")
        std::raise(SIGKILL);
    return hasCome;
}

/// A full disk still lets a file be overwritten.
bool refusesWrite(int file, off_t end)
{
    struct stat status{};
    if (!step(pathOf(file), true) || fstat(file, &status) != 0 || end <= status.st_size)
        return false;
    errno = ENOSPC;
    return true;
}

template <typename Function>
Function *real(Function *, const char *name)
{
    return reinterpret_cast<Function *>(dlsym(RTLD_NEXT, name));
}

} // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's names are reserved
extern "C" {

ssize_t pwrite64(int file, const void *bytes, size_t count, off64_t offset)
{
    return refusesWrite(file, offset + static_cast<off_t>(count))
               ? -1
               : real(pwrite64, "pwrite64")(file, bytes, count, offset);
}

ssize_t write(int file, const void *bytes, size_t count)
{
    return refusesWrite(file, lseek(file, 0, SEEK_CUR) + static_cast<off_t>(count))
               ? -1
               : real(write, "write")(file, bytes, count);
}

// A killed program's writes reach the disk without a sync, so these two save the time.

int fsync(int file)
{
    step(pathOf(file));
    return 0;
}

int fdatasync(int file)
{
    return fsync(file);
}

int ftruncate64(int file, off64_t size) noexcept
{
    step(pathOf(file));
    return real(ftruncate64, "ftruncate64")(file, size);
}

int rename(const char *from, const char *to) noexcept
{
    step(to);
    return real(rename, "rename")(from, to);
}

int unlink(const char *path) noexcept
{
    step(path);
    return real(unlink, "unlink")(path);
}
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
