# What corehour-cli shares with its plugin.
corehour_add_layer(terminal PUBLIC corehour::sections)
