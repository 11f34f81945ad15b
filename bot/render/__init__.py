"""What all views share: texts, screens, buttons and faces."""
