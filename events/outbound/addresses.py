"""Which IP addresses the server may connect to for a user."""

from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from django.conf import settings

_GLOBAL_UNICAST = ip_network("2000::/3")
_NAT64 = ip_network("64:ff9b::/96")
# Tunnels to an address that the packet names, and ranges that only newer Pythons know as special.
_SPECIAL = [
    ip_network(each)
    for each in ("192.0.0.0/24", "192.88.99.0/24", "2001::/23", "2002::/16", "3fff::/20")
]


def may_reach(host: str, *, tls: bool) -> bool:
    """Whether this address is one that the operator allows, or is public and called over TLS."""
    try:
        address = ip_address(host)
    except ValueError:
        return False
    address = getattr(address, "ipv4_mapped", None) or address
    allowed = any(address in network for network in settings.OUTBOUND_ALLOW)
    return allowed or (tls and is_public(address))


def is_public(address: IPv4Address | IPv6Address) -> bool:
    if address in _NAT64:  # How a host with IPv6 alone reaches the IPv4 address in its last bits.
        return is_public(IPv4Address(address.packed[-4:]))
    if address.version == 6 and address not in _GLOBAL_UNICAST:
        return False
    special = address.is_multicast or any(address in network for network in _SPECIAL)
    return address.is_global and not special
