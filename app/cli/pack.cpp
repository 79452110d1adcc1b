#include "cli/console.hpp"
#include "io/file_name.hpp"
#include "io/read_file.hpp"

#include <mazestack/marking.hpp>

#include <QDir>

#include <ostream>

namespace mazestack::cli {
namespace {

class Pack final : public Command {
    Q_DECLARE_TR_FUNCTIONS(Pack)

public:
    Description describe() override {
        return {"pack",
                tr("Write test mazes that expose the usual bugs, with their keys"),
                {required(text("-o,--output", "DIR", tr("The folder to write into"), folder_)),
                 number("--seed", "N", tr("The same seed gives the same mazes; the default is 1"),
                        0, UINT64_MAX, [this](std::uint64_t seed) { seed_ = seed; })}};
    }

    ExitCode run() override {
        if (isStandardStream(folder_)) {
            return fail(folder_, tr("a pack is several files; expected the name of a folder"));
        }
        const std::vector<PackFile> files = makePack(seed_);
        // Answers may have been collected for the mazes that are there.
        for (const PackFile& file : files) {
            const auto old = readBeginning(pathOf(file), file.content.size() + 1);
            if (old && old->view() != file.content) {
                return fail(pathOf(file), tr("this is not from the same pack, so nothing was "
                                             "written; choose another folder, or remove this one"));
            }
        }
        for (const PackFile& file : files) {
            const QString path = pathOf(file);
            if (const Saved saved = save(path, file.content); !saved) {
                return outcomeOf(saved, path);
            }
        }
        return ExitCode::Yes;
    }

private:
    QString pathOf(const PackFile& file) const {
        return QDir(folder_).filePath(QString::fromStdString(file.path));
    }

    static Saved save(const QString& path, const std::string& content) {
        std::error_code error;
        std::filesystem::create_directories(nativePath(path).parent_path(), error);
        if (error) {
            const QString reason = inLowerCase(QString::fromStdString(error.message()));
            return std::unexpected(tr("its folder cannot be made: %1").arg(reason));
        }
        return saveStream(path, [&](std::ostream& out) {
            out << content;
            return Saved();
        });
    }

    QString folder_;
    std::uint64_t seed_ = 1;
};

} // namespace

std::unique_ptr<Command> packCommand() {
    return std::make_unique<Pack>();
}

} // namespace mazestack::cli
