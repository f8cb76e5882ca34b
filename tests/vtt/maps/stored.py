from vtt.maps import explored


def maps_of(table_id):
    """Every explored map of a table, unpacked."""
    return list(explored.unpack(explored.packed_rows_of(table_id)))
