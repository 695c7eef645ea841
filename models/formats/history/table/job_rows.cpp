#include "models/formats/history/table/job_rows.h"

#include "models/formats/history/table/json_rows.h"
#include "models/formats/history/table/table_rows.h"

namespace corehour {

Result<std::unique_ptr<JobRows>> JobRows::open(LineReader &lines, const ColumnMapping &choices)
{
    return startsAsJson(lines.peek()) ? openJsonRows(lines, choices) : TableRows::open(lines, choices);
}

} // namespace corehour
