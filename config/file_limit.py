"""The number of files and sockets that a process may have open."""

import logging
import resource

logger = logging.getLogger(__name__)


def raise_to(wanted: int) -> None:
    """Raise the limit as far as the system lets us. macOS refuses some under the hard limit."""
    current, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    if most != resource.RLIM_INFINITY:
        wanted = min(wanted, most)
    refusal = None
    while current != resource.RLIM_INFINITY and wanted > current:
        try:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
            current = wanted
        except (ValueError, OSError) as error:
            refusal, wanted = error, wanted // 2
    if refusal:
        logger.warning("a process may open only %d files: more was refused (%s)", current, refusal)
