import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { Page } from '../layout/page.tsx';
import { Editor } from './editor.tsx';

export default function NewAgent(): ReactNode {
  const [, navigate] = useLocation();
  return (
    <Page title="New Agent" about="It serves as soon as its Provider and tools answer.">
      <Editor onSaved={({ name }) => navigate(`/agents/${name}`)} />
    </Page>
  );
}
