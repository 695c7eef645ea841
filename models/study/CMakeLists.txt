corehour_add_layer(study PUBLIC corehour::analysis)
