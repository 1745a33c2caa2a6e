import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useApi } from '../api/queries';
import { Picker, type PickerProps } from './picker';

/** Chooses a company by its `supplierId`. For staff only. */
export function CompanyPicker(props: PickerProps): ReactNode {
  const [nameLike, setNameLike] = useState('');
  const query = useApi(
    'GET /user/supplier',
    { query: { nameLike, pageSize: 200 } },
    { placeholderData: keepPreviousData },
  );
  const options = (query.data?.content ?? []).map(({ supplierId, name, status }) => ({
    value: supplierId,
    label: name,
    labelTag: status === 'Active' ? undefined : status,
  }));
  return (
    <Picker
      {...props}
      placeholder="Choose a company"
      options={options}
      query={query}
      onSearch={setNameLike}
    />
  );
}
