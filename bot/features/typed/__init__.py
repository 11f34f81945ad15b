"""What a typed message means: a command in any spelling, an answer, an edit, or an anonymous admin's."""
