"""An update becomes a call on the table. Each module here with a `routes` is found and served."""
