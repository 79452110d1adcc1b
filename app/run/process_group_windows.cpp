#include "run/process_group.hpp"

#ifdef Q_OS_WIN

#include <QDeadlineTimer>
#include <QDir>
#include <QRegularExpression>
#include <qt_windows.h>

#include <psapi.h>

#include <array>
#include <span>
#include <vector>

namespace mazestack::run {
namespace {

const QStringList shellOptions{"/d", "/s", "/c"};

template <typename Information>
Information askJob(HANDLE job, JOBOBJECTINFOCLASS question) {
    Information answer{};
    QueryInformationJobObject(job, question, &answer, sizeof answer, nullptr);
    return answer;
}

DWORD processesIn(HANDLE job) {
    return askJob<JOBOBJECT_BASIC_ACCOUNTING_INFORMATION>(job, JobObjectBasicAccountingInformation)
        .ActiveProcesses;
}

void endAllIn(HANDLE job) {
    TerminateJobObject(job, 1);
    // Their folder cannot be removed while any of them is still ending.
    for (const QDeadlineTimer patience(5000); processesIn(job) > 0 && !patience.hasExpired();) {
        Sleep(1);
    }
}

/// Lets a new process inherit its three streams and no more. A file that another thread has open
/// would otherwise stay open in it, and could be neither run nor removed.
class OnlyStreams {
public:
    OnlyStreams() {
        SIZE_T size = 0;
        InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
        attributes_.resize(size);
        startup_.lpAttributeList =
            reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes_.data());
        InitializeProcThreadAttributeList(startup_.lpAttributeList, 1, 0, &size);
    }
    ~OnlyStreams() { DeleteProcThreadAttributeList(startup_.lpAttributeList); }
    Q_DISABLE_COPY_MOVE(OnlyStreams)

    void applyTo(QProcess::CreateProcessArguments& arguments) {
        STARTUPINFOW& plain = startup_.StartupInfo = *arguments.startupInfo;
        plain.cb = sizeof startup_;
        streams_ = {plain.hStdInput, plain.hStdOutput, plain.hStdError};
        UpdateProcThreadAttribute(startup_.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                  streams_.data(), sizeof streams_, nullptr, nullptr);
        arguments.startupInfo = &plain;
        arguments.flags |= EXTENDED_STARTUPINFO_PRESENT;
    }

private:
    std::vector<std::byte> attributes_;
    std::array<HANDLE, 3> streams_{};
    STARTUPINFOEXW startup_{};
};

} // namespace

QStringList ProcessGroup::inShell(const QString& command) {
    // Without the last part, cmd.exe would exit with a plain 1 when it cannot find a command.
    return QStringList(qEnvironmentVariable("ComSpec"))
           << shellOptions << u'"' + command + " & call exit %^errorlevel%\"";
}

QString ProcessGroup::quoted(const QString& name) {
    static const QRegularExpression plain(R"(\A[\w./-]+\z)");
    const QString native = QDir::toNativeSeparators(name);
    return name.contains(plain) ? native : u'"' + native + u'"';
}

bool ProcessGroup::lacksCommand(int exitCode) {
    constexpr int commandNotFound = 9009;
    return exitCode == commandNotFound || static_cast<DWORD>(exitCode) == STATUS_DLL_NOT_FOUND;
}

ProcessGroup::ProcessGroup(QProcess& process, const QStringList& words)
    : process_(&process), job_(CreateJobObjectW(nullptr, nullptr)) {
    // The members end if this program does, and a crash opens no dialog.
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION rules{};
    rules.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    SetInformationJobObject(job_, JobObjectExtendedLimitInformation, &rules, sizeof rules);

    // It waits until it is in the job, so that all that it starts is in the job too.
    const PROCESS_INFORMATION* started = nullptr;
    OnlyStreams inheritance;
    process.setCreateProcessArgumentsModifier([&](QProcess::CreateProcessArguments* arguments) {
        arguments->flags |= CREATE_SUSPENDED | CREATE_NO_WINDOW;
        inheritance.applyTo(*arguments);
        started = arguments->processInformation;
    });
    process.setProgram(words.front());
    if (words.mid(1, shellOptions.size()) == shellOptions) { // cmd.exe has its own quoting
        process.setNativeArguments(words.mid(1).join(u' '));
    } else {
        process.setArguments(words.mid(1));
    }
    const auto start = [&] {
        process.start();
        if (process.state() == QProcess::Running) {
            AssignProcessToJobObject(job_, started->hProcess);
            ResumeThread(started->hThread);
        }
    };
    killer_.emplace(start, [this] { endAllIn(job_); });
    process.setCreateProcessArgumentsModifier({});
}

ProcessGroup::~ProcessGroup() {
    killer_.reset();
    process_->waitForFinished();
    CloseHandle(job_);
}

ProcessGroup::Usage ProcessGroup::usage() const {
    constexpr std::size_t mostMeasured = 1024;
    struct Members {
        JOBOBJECT_BASIC_PROCESS_ID_LIST list;
        std::array<ULONG_PTR, mostMeasured> moreRoom;
    };
    const auto members = askJob<Members>(job_, JobObjectBasicProcessIdList);
    const auto account =
        askJob<JOBOBJECT_BASIC_ACCOUNTING_INFORMATION>(job_, JobObjectBasicAccountingInformation);
    constexpr std::int64_t ticksInAMillisecond = 10'000;
    Usage total{.threads = account.ActiveProcesses,
                .processorTime = std::chrono::milliseconds(
                    (account.TotalUserTime.QuadPart + account.TotalKernelTime.QuadPart) /
                    ticksInAMillisecond)};
    // Only the memory that is in use counts. Java commits far more than that when it starts.
    for (const ULONG_PTR id :
         std::span(+members.list.ProcessIdList, members.list.NumberOfProcessIdsInList)) {
        HANDLE process =
            OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, FALSE, static_cast<DWORD>(id));
        PROCESS_MEMORY_COUNTERS memory{};
        GetProcessMemoryInfo(process, &memory, sizeof memory);
        CloseHandle(process);
        total.bytes += static_cast<std::int64_t>(memory.WorkingSetSize);
    }
    return total;
}

std::optional<QString> ProcessGroup::crash() const {
    // The system's codes for a crash begin with C. Other high codes are the program's own.
    const auto code = static_cast<DWORD>(process_->exitCode());
    switch (code) {
    case STATUS_ACCESS_VIOLATION: return "Access violation";
    case STATUS_STACK_OVERFLOW: return "Stack overflow";
    case STATUS_INTEGER_DIVIDE_BY_ZERO: return "Integer division by zero";
    case STATUS_DLL_NOT_FOUND: return std::nullopt;
    default: break;
    }
    if (code >> 28U != 0xC) {
        return std::nullopt;
    }
    return "Exception 0x" + QString::number(code, 16).toUpper();
}

} // namespace mazestack::run

#endif
