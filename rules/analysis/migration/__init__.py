"""Win chances in Migration: exact on a solved board, searched for on a larger one."""
