#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "models/scenario/fat_tree.h"

namespace corehour::cli {

Status sizeFabricFor(const FabricArguments &arguments)
{
    return sizeFatTree(arguments.endpoints, arguments.ports, arguments.blocking).map([&arguments](const FatTree &tree) {
        Facts facts;
        facts.add("leaf", userText("Leaf switches"), tree.leaf);
        facts.add("spine", userText("Spine switches"), tree.spine);
        facts.add("core", userText("Core switches"), tree.core);
        facts.print(arguments.json);
    });
}

} // namespace corehour::cli
