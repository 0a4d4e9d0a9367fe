/** `orderID` and `order-id` become `order_id`. */
export function snakeCase(name: string): string {
  return name
    .replace(/(?<=[a-z\d])(?=[A-Z])/g, "_")
    .replace(/[\s.-]+/g, "_")
    .toLowerCase();
}
