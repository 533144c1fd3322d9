"""networkx, loaded when it is first used. It takes as long as the rest of a launch."""

import sys
from importlib.util import LazyLoader, find_spec, module_from_spec
from typing import TYPE_CHECKING

__all__ = ["nx"]

if TYPE_CHECKING or "networkx" in sys.modules:
    import networkx as nx
else:
    _spec = find_spec("networkx")
    _spec.loader = LazyLoader(_spec.loader)
    nx = sys.modules["networkx"] = module_from_spec(_spec)
    _spec.loader.exec_module(nx)
