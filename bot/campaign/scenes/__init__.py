"""A stored scene, and what its moves do to the campaign."""
