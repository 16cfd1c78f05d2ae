"""Contrast as WCAG 2 measures it."""

import pygame


def luminance(colour):
    shares = (part / 255 for part in pygame.Color(colour)[:3])
    linear = (share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4 for share in shares)
    return sum(weight * share for weight, share in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def ratio(one, other):
    dark, light = sorted(map(luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)
