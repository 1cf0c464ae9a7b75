SELECT sum(hash(kiln_to_json(named_struct('user_id', user_id, 'millis', millis, 'action', action,
                                          'country', country, 'cents', cents, 'tags', tags))))
FROM events;
