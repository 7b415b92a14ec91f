"""Who wins every start, drawn as grids for the window and for export."""
