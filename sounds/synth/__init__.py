"""Makes every sound from numbers."""
