"""Maps and arsenals, as the editors write them and as every mode reads them."""
