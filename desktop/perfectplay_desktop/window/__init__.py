"""The main window, with its menus, panels and dialogs."""
