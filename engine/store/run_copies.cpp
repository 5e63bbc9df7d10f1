#include "store/run_copies.h"

#include "store/datasets.h"
#include "store/sql.h"

namespace rl {

RunId copyRun(const Project& from, RunId id, const Project& to) {
    Run run = loadRun(from, id);
    const QByteArray model = loadRunFile(from, id, RunFile::Model);
    if (run.status != RunStatus::Finished || model.isEmpty() || !run.settings.has("classes"))
        throw Error(Tr::tr("Only a finished run that classifies reviews can be copied, and run %1 is none."), id);
    Dataset origin = loadDataset(from, run.dataset);
    origin.receipt = {};
    origin.source.clear();
    run.result.remove("cluster");
    sql::Writing writing(to);
    sql::run(to, "INSERT INTO datasets(name, published, details) VALUES(?, 2, ?)", origin.name, origin.details());
    sql::run(to,
             "INSERT INTO runs(dataset, split_method, split_seed, name, note, model, seed, settings, status, position, "
             "progress, result) VALUES(last_insert_rowid(), ?, ?, ?, ?, ?, ?, ?, ?, 0, ?, ?)",
             run.splitMethod, run.splitSeed, run.name, run.note, run.model, run.seed, run.settings.json(),
             keyOf(run.status), run.progress.toJson(), run.result);
    const RunId copy{to.database().getLastInsertRowid()};
    sql::run(to, "INSERT INTO files VALUES(?, 'model', ?)", copy, model);
    writing.commit();
    return copy;
}

} // namespace rl
