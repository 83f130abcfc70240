"""The simplest ranking of edges, which stands beside every method in the studies."""

import numpy as np

import grnlit as gl


def correlation(data: gl.Expression, regulators: list[str] | None = None) -> gl.Network:
    """Each pair weighted by its absolute correlation over all samples, whatever their times."""
    rows = np.isin(data.genes, regulators or data.genes)
    weight = np.nan_to_num(np.abs(np.corrcoef(data.samples.T))) - np.eye(len(data.genes))
    return gl.Network(list(np.array(data.genes)[rows]), data.genes, weight[rows].clip(0))
