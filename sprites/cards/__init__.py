"""Cards: their faces, their images and their flights."""
