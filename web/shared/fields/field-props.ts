/** Spread this onto a field. */
export interface Binding<Value = string> {
  value: Value;
  error?: string;
  onChange(value: Value): void;
}

export interface FieldProps extends Binding {
  label: string;
  description?: string;
  isRequired?: boolean;
  isLocked?: boolean;
}

export function markedLabel({
  label,
  isRequired,
}: Pick<FieldProps, 'label' | 'isRequired'>): string {
  return isRequired ? `${label} *` : label;
}
