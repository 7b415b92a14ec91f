"""The parts of the main window. They read the study, and ask the controller to change it."""
