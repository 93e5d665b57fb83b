// Form fields: what each shows, and what Python says that it holds.

export const FIELDS = "input:not([type=file], [type=hidden]), select, textarea";

const isTicked = (field) => field.matches("[type=checkbox], [type=radio]");
export const isText = (field) =>
  field.matches("textarea, input:not([type=checkbox], [type=radio], [type=file])");

/** Field names to lists of values. Later sources replace earlier ones. */
export function gather(...sources) {
  const fields = Object.create(null);
  for (const source of sources) {
    for (const name of new Set(source.keys())) {
      fields[name] = source.getAll(name).filter((value) => typeof value === "string");
    }
  }
  return fields;
}

/** A chosen file as its name and its bytes in base 64. */
export function readFile(input) {
  const [file] = input.files;
  const most = Number(input.dataset.most);
  return new Promise((resolve, reject) => {
    if (file.size > most) {
      reject(new Error(`${file.name} is larger than the limit of ${Math.floor(most / 1e6)} MB.`));
      return;
    }
    const reader = new FileReader();
    reader.onload = () => resolve([file.name, reader.result.split(";base64,")[1] ?? ""]);
    reader.onerror = () => reject(new Error(`${file.name} could not be read.`));
    reader.readAsDataURL(file);
  });
}

export function savedValue(field) {
  if (isTicked(field)) return field.defaultChecked;
  if (!field.matches("select")) return field.defaultValue;
  return ([...field.options].find((one) => one.defaultSelected) ?? field.options[0])?.value ?? "";
}

export const shownValue = (field) => (isTicked(field) ? field.checked : field.value);

export function showValue(field, value) {
  if (shownValue(field) !== value) field[isTicked(field) ? "checked" : "value"] = value;
}
